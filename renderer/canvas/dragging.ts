import { ITEM_KINDS, type ItemKind, PATTERN_IDS, type PatternId, type Position } from '../../core';
import { insertPattern } from './arranging';
import { add } from './editing';

// What is dragged from the palette to the canvas.

const TYPE = 'application/x-warren-item';

export function startDrag({ dataTransfer }: DragEvent, what: ItemKind | PatternId): void {
  if (!dataTransfer) return;
  dataTransfer.setData(TYPE, what);
  dataTransfer.effectAllowed = 'copy';
}

export function allowDrop(event: DragEvent): void {
  if (event.dataTransfer?.types.includes(TYPE)) event.preventDefault();
}

export function drop(event: DragEvent, at: Position): void {
  const what = event.dataTransfer?.getData(TYPE);
  const kind = ITEM_KINDS.find((each) => each === what);
  const pattern = PATTERN_IDS.find((each) => each === what);
  if (kind) add(kind, at);
  if (pattern) void insertPattern(pattern, at);
}
