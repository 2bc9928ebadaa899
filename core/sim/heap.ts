// A binary heap in a plain array, so that a world can be copied. Its first item is at index 0.

type IsBefore<Item> = (a: Item, b: Item) => boolean;

export function addToHeap<Item extends object>(heap: Item[], item: Item, isBefore: IsBefore<Item>): void {
  let index = heap.length;
  while (index > 0) {
    const parent = heap[(index - 1) >> 1];
    if (!parent || !isBefore(item, parent)) break;
    heap[index] = parent;
    index = (index - 1) >> 1;
  }
  heap[index] = item;
}

export function takeFromHeap<Item extends object>(heap: Item[], isBefore: IsBefore<Item>): Item | undefined {
  const first = heap[0];
  const last = heap.pop();
  if (!last || heap.length === 0) return first;
  let index = 0;
  for (let child = 1; child < heap.length; child = index * 2 + 1) {
    let earlier = heap[child];
    const right = child + 1 < heap.length ? heap[child + 1] : undefined;
    if (earlier && right && isBefore(right, earlier)) {
      earlier = right;
      child++;
    }
    if (!earlier || !isBefore(earlier, last)) break;
    heap[index] = earlier;
    index = child;
  }
  heap[index] = last;
  return first;
}

/** Reads a heap in order without emptying it: the next item is always a child of one already read. */
export function* readHeap<Item extends object>(heap: readonly Item[], isBefore: IsBefore<Item>): Generator<Item> {
  const candidates: { index: number; item: Item }[] = [];
  const byItem: IsBefore<{ item: Item }> = (a, b) => isBefore(a.item, b.item);
  function offer(index: number): void {
    const item = heap[index];
    if (item) addToHeap(candidates, { index, item }, byItem);
  }
  offer(0);
  for (let next; (next = takeFromHeap(candidates, byItem));) {
    yield next.item;
    offer(next.index * 2 + 1);
    offer(next.index * 2 + 2);
  }
}
