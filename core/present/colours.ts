/** The themes define `--message-0` up to one less than this. */
const MESSAGE_COLOUR_COUNT = 6;

/** Messages with one routing key share a colour, everywhere and in every run. */
export function colourIndexOf(routingKey: string): number {
  let hash = 0;
  for (let at = 0; at < routingKey.length; at++) hash = (hash * 31 + routingKey.charCodeAt(at)) % 1_000_003;
  return hash % MESSAGE_COLOUR_COUNT;
}

export const colourOf = (routingKey: string): string => `var(--message-${colourIndexOf(routingKey)})`;
