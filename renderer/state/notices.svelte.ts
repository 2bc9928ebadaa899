interface Notice {
  id: number;
  tone: 'info' | 'error';
  text: string;
}

const SHOWN_MS = { info: 5000, error: 12_000 };
const MAX_SHOWN = 3;

/** Short messages over the window, which go away by themselves. */
class Notices {
  shown: Notice[] = $state.raw([]);
  #lastId = 0;

  show(text: string, tone: Notice['tone'] = 'info'): void {
    const id = ++this.#lastId;
    this.shown = [...this.shown.filter((notice) => notice.text !== text), { id, tone, text }].slice(-MAX_SHOWN);
    setTimeout(() => {
      this.dismiss(id);
    }, SHOWN_MS[tone]);
  }

  clear(): void {
    this.shown = [];
  }

  dismiss(id: number): void {
    this.shown = this.shown.filter((notice) => notice.id !== id);
  }
}

export const notices = new Notices();
