import { type WebFrameMain, app, protocol, session, shell } from 'electron';
import { DOCS_SITE } from '../../core/present/lesson-links';
import { pages } from '../host/pages';

const SCHEME = 'warren';
/** A scheme of our own, because a `file:` page counts every file on the disk as its own origin. */
export const APP_URL = `${SCHEME}://app/`;

/** The Copy buttons need it. */
const ONLY_PERMISSION = 'clipboard-sanitized-write';

export const isOwnPage = (frame: WebFrameMain | null): boolean => frame?.url === APP_URL && frame.parent === null;

const isAllowed = (permission: string, url: string | undefined): boolean =>
  permission === ONLY_PERMISSION && url === APP_URL;

/** Electron takes these only before it is ready. */
export function confineWindows(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
  app.on('web-contents-created', (_, contents) => {
    contents.on('will-frame-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(({ url }) => {
      if (url.startsWith(DOCS_SITE)) shell.openExternal(url).catch(console.error);
      return { action: 'deny' };
    });
  });
}

export function confineSession(): void {
  const { fetch } = pages();
  protocol.handle(SCHEME, (request) => fetch(request));
  const { defaultSession } = session;
  defaultSession.setPermissionCheckHandler((_, permission, _origin, { requestingUrl }) =>
    isAllowed(permission, requestingUrl),
  );
  defaultSession.setPermissionRequestHandler((_, permission, decide, { requestingUrl }) =>
    decide(isAllowed(permission, requestingUrl)),
  );
  // The content security policy says the same. This holds whatever the page is made to do.
  const elsewhere = { urls: ['*://*/*', 'ws://*/*', 'wss://*/*', 'file:///*'] };
  defaultSession.webRequest.onBeforeRequest(elsewhere, (_, decide) => decide({ cancel: true }));
  // The spell checker would download dictionaries, and Warren opens no connection that the user did not ask for.
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setSpellCheckerLanguages([]);
}
