import { BrowserWindow, Menu, type MessagePortMain, app, nativeTheme } from 'electron';
import { z } from 'zod';
import type { Frame, HostEvent, HostMessage } from '../../core/present/bridge';
import { type Translate, languageOf, translator } from '../../core/present/language';
import { type Handlers, answerCall } from '../host/calls';
import type { Host } from '../host/host';
import { built } from '../host/places';
import { CHANNELS } from '../preload/channels';
import { askToReload, askToSave, chooseFileToOpen, chooseFileToSave, chooseFolder } from './dialogs';
import { takeEngine } from './engines';
import { menuTemplate, textItems } from './menus';
import { Placement } from './placement';
import { APP_URL, isOwnPage } from './security';

const lineSchema = z.object({ id: z.string(), name: z.enum(['host', 'engine']) });

/** The one window of the desktop app. */
export class AppWindow {
  readonly #host: Host;
  readonly #window = new BrowserWindow({
    width: 1440,
    height: 900,
    minWidth: 900,
    minHeight: 560,
    show: false,
    webPreferences: { preload: built('preload/preload.cjs'), contextIsolation: true, sandbox: true, spellcheck: false },
  });
  readonly #placement: Placement;
  #t: Translate = translator(languageOf(app.getLocale()));
  #port: MessagePortMain | undefined;
  /** Events wait here until the page has drawn its frame, by when it listens. */
  #heldEvents: HostEvent[] | undefined = [];
  #mayHaveWork = false;
  #responsive = true;

  constructor(host: Host) {
    this.#host = host;
    this.#placement = new Placement(this.#window, host.store);
    this.#acceptLines();
    this.#guardClosing();
    this.#window.webContents.on('context-menu', (_, { isEditable }) => {
      if (isEditable) Menu.buildFromTemplate(textItems(this.#t)).popup();
    });
    this.#window.once('ready-to-show', () => this.#placement.show());
  }

  load(): Promise<void> {
    return this.#window.loadURL(APP_URL);
  }

  /** Comes to the front, with this file if there is one. */
  present(path: string | undefined): void {
    if (this.#window.isMinimized()) this.#window.restore();
    this.#window.focus();
    if (path !== undefined) this.#tell({ type: 'open', path: this.#host.admit(path) });
  }

  /** Only Warren's own page is heard. */
  #acceptLines(): void {
    const contents = this.#window.webContents;
    contents.ipc.on(CHANNELS.openLine, ({ senderFrame, ports: [port] }, request) => {
      const line = lineSchema.safeParse(request).data;
      if (!port || !line || !isOwnPage(senderFrame)) return;
      if (line.name === 'host') this.#serveHost(port);
      else this.#startEngine(port, line.id);
    });
    contents.ipc.handle(CHANNELS.admitFile, ({ senderFrame }, path) => {
      if (isOwnPage(senderFrame)) this.#host.admit(z.string().parse(path));
    });
  }

  #startEngine(port: MessagePortMain, lineId: string): void {
    const engine = takeEngine();
    engine.postMessage(null, [port]);
    engine.on('exit', (code) => {
      if (this.#window.isDestroyed() || this.#window.webContents.isCrashed()) return;
      this.#window.webContents.send(CHANNELS.lineClosed, lineId, `exit code ${code}`);
    });
  }

  #serveHost(port: MessagePortMain): void {
    const window = this.#window;
    const service = this.#host.serveWindow((event) => this.#tell(event));
    const admit = (path: string | undefined): string | undefined => path && this.#host.admit(path);
    const handlers: Handlers = {
      ...service.handlers,
      chooseFileToOpen: () => chooseFileToOpen(window, this.#t, this.#host.latestPath()).then(admit),
      chooseFileToSave: ({ name }) => chooseFileToSave(window, this.#t, name, this.#host.latestPath()).then(admit),
      chooseFolder: () => chooseFolder(window),
      askToSave: ({ name }) => askToSave(window, this.#t, name),
      showFrame: (frame) => {
        this.#showFrame(frame);
      },
      closeWindow: async () => {
        // The user has saved the work or let it go.
        try {
          await service.handlers.keepDraft(null);
        } finally {
          window.destroy();
        }
      },
    };
    this.#port = port;
    port.on('message', ({ data }) => void answerCall(handlers, data, (json) => port.postMessage(json)));
    port.on('close', service.close);
    port.start();
  }

  #showFrame(frame: Frame): void {
    this.#t = translator(frame.language);
    // What is being typed is not in the lab yet.
    this.#mayHaveWork = frame.edited || frame.inText;
    this.#window.setDocumentEdited(frame.edited);
    nativeTheme.themeSource = frame.theme;
    const template = menuTemplate(
      frame,
      process.platform,
      (id) => this.#tell({ type: 'action', id }),
      (step) => this.#placement.zoom(step),
    );
    Menu.setApplicationMenu(Menu.buildFromTemplate(template));
    const held = this.#heldEvents ?? [];
    this.#heldEvents = undefined;
    for (const event of held) this.#tell(event);
  }

  /** The page asks about unsaved work. One that cannot is closed, and its work comes back at the next start. */
  #guardClosing(): void {
    const window = this.#window;
    window.on('unresponsive', () => (this.#responsive = false));
    window.on('responsive', () => (this.#responsive = true));
    window.on('close', (event) => {
      if (!this.#mayHaveWork || !this.#responsive) return;
      event.preventDefault();
      this.#tell({ type: 'close' });
    });
    window.webContents.on('render-process-gone', (_, { reason }) => {
      this.#mayHaveWork = false;
      this.#heldEvents = [];
      void askToReload(window, this.#t, reason).then((reload) => (reload ? window.reload() : window.destroy()));
    });
  }

  #tell(event: HostEvent): void {
    if (this.#heldEvents) this.#heldEvents.push(event);
    else this.#port?.postMessage(JSON.stringify({ event } satisfies HostMessage));
  }
}
