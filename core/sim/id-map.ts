const MAX_RUN = 1024;
const MAX_GAP = 8;

/**
 * A `Map`, order included, for what comes and goes under rising numbers, such as delivery tags. V8 rehashes a `Map`
 * after every few deletions, so the latest run of numbers is kept in an array, and only what outlasts it is hashed.
 * Nothing may be added while it is iterated.
 */
export class IdMap<Value extends object | boolean | null> {
  size = 0;
  private readonly older = new Map<number, Value>();
  private run: (Value | undefined)[] = [];
  private firstId = 0;

  get(id: number): Value | undefined {
    const value = this.inRun(id);
    return value !== undefined || this.older.size === 0 ? value : this.older.get(id);
  }

  has(id: number): boolean {
    return this.get(id) !== undefined;
  }

  set(id: number, value: Value): void {
    if (this.inRun(id) !== undefined) this.run[id - this.firstId] = value;
    else if (this.older.size > 0 && this.older.has(id)) this.older.set(id, value);
    else this.append(id, value);
  }

  delete(id: number): boolean {
    if (this.inRun(id) !== undefined) this.run[id - this.firstId] = undefined;
    else if (!this.older.delete(id)) return false;
    this.size--;
    return true;
  }

  clear(): void {
    this.older.clear();
    this.run = [];
    this.size = 0;
  }

  *values(): Generator<Value> {
    yield* this.older.values();
    for (const value of this.run) if (value !== undefined) yield value;
  }

  *[Symbol.iterator](): Generator<[number, Value]> {
    yield* this.older;
    for (const [index, value] of this.run.entries()) if (value !== undefined) yield [this.firstId + index, value];
  }

  private inRun(id: number): Value | undefined {
    const index = id - this.firstId;
    return index >= 0 && index < this.run.length ? this.run[index] : undefined;
  }

  private append(id: number, value: Value): void {
    const gap = id - this.firstId - this.run.length;
    if (gap < 0 || gap > MAX_GAP || this.run.length >= MAX_RUN) this.startRun(id);
    else for (let left = gap; left > 0; left--) this.run.push(undefined);
    this.run.push(value);
    this.size++;
  }

  private startRun(id: number): void {
    this.run.forEach((value, index) => {
      if (value !== undefined) this.older.set(this.firstId + index, value);
    });
    this.run = [];
    this.firstId = id;
  }
}
