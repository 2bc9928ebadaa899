import { type Viewport, getViewportForBounds } from '@xyflow/svelte';
import { type Position, isSame } from '../../core';
import { type Box, type Size, boundsOf, centreOf, encloses, touches } from '../../core/present/geometry/boxes';
import { type Detail, detailAt } from '../../core/present/graph/detail';
import { settings } from '../state/settings.svelte';
import { scene } from './scene.svelte';

export const MIN_ZOOM = 0.005;
export const MAX_ZOOM = 2.5;
const MAX_FITTED_ZOOM = 1.15;
const MAX_PRESENTED_ZOOM = 1.8;
/** The buttons along the top and the bottom need room. */
const MARGINS = { top: '52px', right: '24px', bottom: '46px', left: '24px' } as const;
/** From afar, names stand out beyond their items. */
const DISTANT_MARGINS = { ...MARGINS, right: '90px', left: '60px' } as const;

/** Which part of the scene the window shows. */
class Camera {
  viewport: Viewport = $state.raw({ x: 0, y: 0, zoom: 1 });
  /** The canvas's own. */
  element: HTMLElement | undefined;
  size: Size = $state.raw({ width: 0, height: 0 });
  /** Where it was put to show the whole scene. While it is still there, it has no framing of the user's to keep. */
  #fitted: Viewport | undefined;

  readonly detail: Detail = $derived(detailAt(this.viewport.zoom, scene.shown.nodes.size));
  /** What is in sight, in the scene's coordinates. */
  readonly view: Box = $derived({
    ...this.#toScene({ x: 0, y: 0 }),
    width: this.size.width / this.viewport.zoom,
    height: this.size.height / this.viewport.zoom,
  });

  /** `point` is measured from the canvas's top left corner. */
  #toScene(point: Position): Position {
    const { x, y, zoom } = this.viewport;
    return { x: (point.x - x) / zoom, y: (point.y - y) / zoom };
  }

  /** Where in the scene the pointer is. */
  pointOf({ clientX, clientY }: { clientX: number; clientY: number }): Position {
    const { left = 0, top = 0 } = this.element?.getBoundingClientRect() ?? {};
    return this.#toScene({ x: clientX - left, y: clientY - top });
  }

  shows(box: Box): boolean {
    return encloses(this.view, box);
  }

  fit(box: Box = scene.bounds, maxZoom = settings.presenting ? MAX_PRESENTED_ZOOM : MAX_FITTED_ZOOM): void {
    const { width, height } = this.size;
    if (box.width === 0 || width === 0) this.viewport = { x: 0, y: 0, zoom: 1 };
    else this.viewport = getViewportForBounds(box, width, height, MIN_ZOOM, maxZoom, MARGINS);
    if (this.detail === 'distant')
      this.viewport = getViewportForBounds(box, width, height, MIN_ZOOM, maxZoom, DISTANT_MARGINS);
    this.#fitted = this.shows(scene.bounds) ? this.viewport : undefined;
  }

  /** For when items have gone by themselves. A view of the user's choosing stays, unless nothing is left in it. */
  refit(): void {
    const isFitted = isSame(this.viewport, this.#fitted);
    if (isFitted || ![...scene.boxes.values()].some((box) => touches(box, this.view))) this.fit();
  }

  /** Brings something into sight, and keeps the rest in sight if all of it was. */
  reveal(box: Box, rest: Box): void {
    if (this.shows(box)) return;
    this.fit(rest.width > 0 && this.shows(rest) ? boundsOf([box, rest]) : box, this.viewport.zoom);
  }

  centreOn({ x, y }: Position, zoom: number): void {
    this.viewport = { x: this.size.width / 2 - x * zoom, y: this.size.height / 2 - y * zoom, zoom };
  }

  zoomBy(factor: number): void {
    this.centreOn(centreOf(this.view), Math.min(MAX_ZOOM, Math.max(MIN_ZOOM, this.viewport.zoom * factor)));
  }

  /** If the scene was wholly in sight before the change, it is fitted after it. */
  keepingInSight(change: () => void): void {
    const showedAll = this.size.width === 0 || this.shows(scene.bounds);
    change();
    if (showedAll) this.fit();
  }

  resize(size: Size): void {
    this.keepingInSight(() => (this.size = size));
  }
}

export const camera = new Camera();
