// Reads the build's zip archives, many times faster than Python's `zipfile` does on WebAssembly.

const ENTRY = 0x04034b50;
const DIRECTORY = 0x02014b50;
const HEADER_LENGTH = 30;
const STORED = 0;

/**
 * The files of an archive, by name. It relies on what the build writes: each length is in its entry's header.
 * @param {Uint8Array<ArrayBuffer>} archive
 * @returns {Promise<[string, Uint8Array<ArrayBuffer>][]>}
 */
export async function unzip(archive) {
  const view = new DataView(archive.buffer, archive.byteOffset, archive.length);
  const decoder = new TextDecoder();
  const files = [];
  let at = 0;
  while (view.getUint32(at, true) === ENTRY) {
    const nameEnd = at + HEADER_LENGTH + view.getUint16(at + 26, true);
    const start = nameEnd + view.getUint16(at + 28, true);
    const end = start + view.getUint32(at + 18, true);
    const name = decoder.decode(archive.subarray(at + HEADER_LENGTH, nameEnd));
    files.push(readEntry(name, view.getUint16(at + 8, true), archive.subarray(start, end)));
    at = end;
  }
  if (view.getUint32(at, true) !== DIRECTORY) throw new Error("An archive is damaged");
  return Promise.all(files);
}

/**
 * @param {string} name
 * @param {number} method
 * @param {Uint8Array<ArrayBuffer>} data
 * @returns {Promise<[string, Uint8Array<ArrayBuffer>]>}
 */
async function readEntry(name, method, data) {
  if (method === STORED) return [name, data];
  const { readable, writable } = new DecompressionStream("deflate-raw");
  const writer = writable.getWriter();
  const [inflated] = await Promise.all([
    new Response(readable).arrayBuffer(),
    writer.write(data),
    writer.close(),
  ]);
  return [name, new Uint8Array(inflated)];
}
