// Copies rectangles of pygame's screen from the WebAssembly heap to the canvas.

const context = document.getElementById("canvas").getContext("2d", { alpha: false });
let findHeap = () => undefined;
let scratch = new Uint32Array(0);

// A function, because the heap is replaced whenever it grows.
export function useHeap(finder) {
  findHeap = finder;
}

// False if the heap is not to be found. pygame's pixels are R, G, B and an unused byte, which must become 255.
export function present(address, pitch, x, y, width, height) {
  const heap = findHeap();
  if (!heap) return false;
  if (scratch.length < width * height) scratch = new Uint32Array(width * height);
  const copy = scratch;
  for (let row = 0, to = 0; row < height; row++) {
    let from = ((address + (y + row) * pitch) >>> 2) + x;
    for (const end = to + width; to < end; ) copy[to++] = heap[from++] | 0xff000000;
  }
  const bytes = new Uint8ClampedArray(copy.buffer, 0, width * height * 4);
  context.putImageData(new ImageData(bytes, width, height), x, y);
  return true;
}
