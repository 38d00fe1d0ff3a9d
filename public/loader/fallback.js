// Loads the loader from a file where a content security policy has blocked its inline copy in a release's index.html.

import { STALL_TIMEOUT_MS } from './download.js';
import { retryWithBackoff } from './retry.js';

// The page names the directory, because a cache may pair this script with a page of another release.
const loaderUrl = `${document.currentScript?.dataset.assets}loader.js`;
let attemptCount = 0;

async function loadLoader() {
  if (window.chuckALuck) return;
  const script = document.createElement('script');
  // The query keeps a retry from reading a bad response out of the HTTP cache.
  script.src = attemptCount++ ? `${loaderUrl}?attempt=${attemptCount}` : loaderUrl;
  await new Promise((resolve) => {
    script.onload = script.onerror = resolve;
    setTimeout(resolve, STALL_TIMEOUT_MS);
    document.body.append(script);
  });
  if (!window.chuckALuck) throw new Error(`Failed to run ${script.src}`);
}

document.getElementById('script-notice')?.remove();
retryWithBackoff(loadLoader);
