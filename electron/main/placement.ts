import { type BrowserWindow, type Rectangle, screen } from 'electron';
import { z } from 'zod';
import type { Store } from '../host/store';

export type ZoomStep = 'larger' | 'smaller' | 'actualSize';

const FILE = 'window.json';
/** A drag moves the window many times a second. */
const KEEP_AFTER_MS = 300;
const ZOOMS = [0.5, 0.67, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2, 2.5, 3];

const placedSchema = z.object({
  /** While it is not maximized. */
  bounds: z.object({ x: z.int32(), y: z.int32(), width: z.int32().positive(), height: z.int32().positive() }),
  maximized: z.boolean(),
  zoom: z
    .number()
    .min(Math.min(...ZOOMS))
    .max(Math.max(...ZOOMS)),
});
type Placed = z.infer<typeof placedSchema>;

/** Wholly on the nearest monitor: the one that it was on may be gone, or smaller. */
function onScreen(bounds: Rectangle): Rectangle {
  const area = screen.getDisplayMatching(bounds).workArea;
  const width = Math.min(bounds.width, area.width);
  const height = Math.min(bounds.height, area.height);
  const x = Math.max(area.x, Math.min(bounds.x, area.x + area.width - width));
  const y = Math.max(area.y, Math.min(bounds.y, area.y + area.height - height));
  return { x, y, width, height };
}

function zoomAfter(zoom: number, step: ZoomStep): number {
  if (step === 'actualSize') return 1;
  return (step === 'larger' ? ZOOMS.find((next) => next > zoom) : ZOOMS.findLast((next) => next < zoom)) ?? zoom;
}

/** A window's size, place and zoom, which are as the user last left them. */
export class Placement {
  readonly #window: BrowserWindow;
  readonly #store: Store;
  readonly #placed: Placed;
  #timer: NodeJS.Timeout | undefined;

  constructor(window: BrowserWindow, store: Store) {
    this.#window = window;
    this.#store = store;
    const stored = store.read(FILE, placedSchema);
    if (stored) window.setBounds(onScreen(stored.bounds));
    this.#placed = stored ?? { bounds: window.getBounds(), maximized: false, zoom: 1 };
    window.webContents.on('did-navigate', () => window.webContents.setZoomFactor(this.#placed.zoom));
    window.on('closed', () => clearTimeout(this.#timer));
  }

  show(): void {
    const window = this.#window;
    if (this.#placed.maximized) window.maximize();
    window.show();
    const keepSoon = (): void => this.#keepSoon();
    window.on('resize', keepSoon).on('move', keepSoon).on('maximize', keepSoon).on('unmaximize', keepSoon);
    window.on('close', () => this.#keep());
  }

  zoom(step: ZoomStep): void {
    this.#placed.zoom = zoomAfter(this.#placed.zoom, step);
    this.#keepSoon();
    this.#window.webContents.setZoomFactor(this.#placed.zoom);
  }

  #keepSoon(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#keep(), KEEP_AFTER_MS);
  }

  #keep(): void {
    const window = this.#window;
    if (!window.isMinimized() && !window.isFullScreen()) {
      this.#placed.maximized = window.isMaximized();
      // On Linux, `getNormalBounds` gives the whole screen once the window manager has maximized the window.
      if (!this.#placed.maximized) this.#placed.bounds = window.getBounds();
    }
    try {
      this.#store.write(FILE, this.#placed);
    } catch {
      // The page's own writes fail too, and it tells the user.
    }
  }
}
