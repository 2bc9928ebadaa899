// Unit symbols are the same in both languages.

const pad = (value: number, width: number): string => String(value).padStart(width, '0');

/** A moment of a run: `01:13.700`. */
export function formatClock(ms: number): string {
  const whole = Math.floor(ms);
  return `${pad(Math.floor(whole / 60_000), 2)}:${pad(Math.floor(whole / 1000) % 60, 2)}.${pad(whole % 1000, 3)}`;
}

const UNITS = [
  { symbol: 'd', ms: 86_400_000 },
  { symbol: 'h', ms: 3_600_000 },
  { symbol: 'min', ms: 60_000 },
  { symbol: 's', ms: 1000 },
];

/** A length of time in its largest unit: `200 ms`, `1.5 s`, `30 min`. */
export function formatDuration(ms: number): string {
  const unit = UNITS.find((candidate) => ms >= candidate.ms) ?? { symbol: 'ms', ms: 1 };
  return `${Number((ms / unit.ms).toFixed(2))} ${unit.symbol}`;
}

/** Both languages group digits in threes: `12,400`. */
export const formatCount = (count: number): string => count.toLocaleString('en');

/** A length of time that is changing, in a form that does not flicker: `0.3 s`, `12.0 s`, `5.5 min`. */
export const formatTicking = (ms: number): string =>
  ms < 60_000 ? `${(Math.max(ms, 0) / 1000).toFixed(1)} s` : formatDuration(ms);
