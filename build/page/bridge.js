// `window.solitaire`: all that Python sees of the page (game/host/browser/bridge.py).

import { setCanGoBack, watchAddress } from "./address.js";
import { requestAd, showAd } from "./ads.js";
import { keepClock, now, secondsToMidnight, today, watchClock } from "./clock.js";
import { emit, watchEmbedder } from "./embedder.js";
import { pickFile, saveFile, sharesFiles, watchPicker } from "./files.js";
import { hasLastTurn, isDue, rest, takeMessages } from "./frames.js";
import { canFillScreen, toggleFullScreen } from "./full-screen.js";
import { setAdSound, startGoogleAds } from "./google-ads.js";
import { install, installWay } from "./installing.js";
import { watchKeys } from "./keys.js";
import { playKeptTap } from "./kept-tap.js";
import { fetchLanguage, languageFacts, showLanguage } from "./languages.js";
import { findServer, offersSync, request } from "./network.js";
import { announce, focus, publish, publishedNodes, watchFocus } from "./overlay.js";
import { sendOnLeaving } from "./parting.js";
import { frameStorageIsFleeting, protectStorage, storageExpires } from "./persistence.js";
import { addToPicture, beginPicture, finishPicture } from "./picture-keeper.js";
import { present, resize } from "./pixels.js";
import { watchPointers } from "./pointers.js";
import { share } from "./sharing.js";
import { canVibrate, loadSound, playSound, vibrate, watchForUnlock } from "./sound.js";
import { showFailure, showGame } from "./status.js";
import { keys, read, remove, usesOwnStorage, watchStorage, write } from "./storage.js";
import { followScreen } from "./swipes.js";
import { endImports, measure, watchView } from "./view.js";
import { watchVisibility } from "./visibility.js";
import { keepAwake, watchWakeLock } from "./wake-lock.js";

// Resolves when Python may start. `onReady` is called once the first frame is drawn.
export async function openBridge(onReady) {
  let server = null;
  const commands = {
    ...{ announce, focus, keepClock, keys, loadSound, playSound, read, remove, request, resize },
    ...{ pickFile, protectStorage, saveFile, share, showAd, today, vibrate, watchPicker, write },
    ...{ addToPicture, beginPicture, finishPicture, requestAd, secondsToMidnight, setAdSound },
    ...{ fetchLanguage, install, installWay, keepAwake, showLanguage, toggleFullScreen },
    sendOnLeaving,
    fail: showFailure,
    report: (trace) => console.error(trace),
    facts() {
      endImports();
      watchView();
      watchAddress(); // no sooner, so that the link is still there for a retry after a failed load
      return { server, offersSync, address: location.origin + location.pathname, embedded: parent !== window, canVibrate, hasLastTurn: hasLastTurn() && usesOwnStorage(), storageIsFleeting: frameStorageIsFleeting && usesOwnStorage(), storageExpires, sharesFiles, view: measure(), canFillScreen, ...languageFacts };
    },
    publish(title, ids, changed, canGoBack) {
      publish(title, ids, changed);
      setCanGoBack(canGoBack);
      followScreen(publishedNodes());
    },
    emit(name, detail) {
      if (name === "ready") playKeptTap(), showGame(), onReady(), startGoogleAds();
      emit(name, detail);
    },
  };
  function call(message) {
    const [command, ...values] = JSON.parse(message);
    return JSON.stringify(commands[command](...values) ?? null);
  }
  // Asked in every frame, and most often with nothing to tell.
  function poll() {
    const messages = takeMessages();
    return messages.length ? JSON.stringify(messages) : "";
  }
  window.solitaire = { call, poll, present, now, rest, isDue, isOpen: () => server !== null };

  watchForUnlock(); // before the keys, which are stopped from going further
  watchKeys();
  watchPointers();
  watchFocus();
  watchVisibility();
  watchWakeLock();
  watchClock();
  watchStorage();
  [server] = await Promise.all([findServer(), watchEmbedder()]);
}
