// Swaps unpredictable names for the placeholders used in scenario files, and back.
import { mapTree } from './values.mjs';

const GENERATED = {
  queue: /amq\.gen-[\w-]{22}/g,
  ctag: /amq\.ctag-[\w-]{22}/g,
  replyTo: /amq\.rabbitmq\.reply-to\.[\w+/=.-]{16,}/g,
};

const mapStrings = (json, change) => mapTree(json, (v) => (typeof v === 'string' ? change(v) : undefined));

export class Names {
  #real;
  #counts = {};

  constructor(vhost, user) {
    this.#real = new Map([
      ['<vhost>', vhost],
      ['<user>', user],
    ]);
  }

  reveal(json) {
    return mapStrings(json, (text) =>
      text.replace(/<\w+>/g, (placeholder) => this.#real.get(placeholder) ?? placeholder),
    );
  }

  hide(json) {
    return mapStrings(json, (text) => {
      for (const [placeholder, name] of this.#real) text = text.replaceAll(name, placeholder);
      for (const [kind, pattern] of Object.entries(GENERATED)) {
        for (const name of new Set(text.match(pattern))) text = text.replaceAll(name, this.#learn(kind, name));
      }
      return text;
    });
  }

  #learn(kind, name) {
    this.#counts[kind] = (this.#counts[kind] ?? 0) + 1;
    const placeholder = `<${kind}${this.#counts[kind]}>`;
    this.#real.set(placeholder, name);
    return placeholder;
  }
}
