// The first script of a release's index.html. It requests the code while the rest of the page arrives.

import { ARCHIVES, ASSET_DIRECTORY } from './build-info.js';
import { startRequest } from './download.js';

const { protocol, pathname, search, hash } = location;
if (protocol !== 'file:') {
  // Some hosts serve `/game/index.html` at `/game`, where relative URLs would resolve against the parent directory.
  if (!/(\/|\/index|\.html?)$/i.test(pathname)) history.replaceState(history.state, '', `${pathname}/${search}${hash}`);

  window.archiveRequest = startRequest(ASSET_DIRECTORY + ARCHIVES.table.path);
  // site.js awaits this promise and reports its failure.
  window.archiveRequest.response.catch(() => {});
}
