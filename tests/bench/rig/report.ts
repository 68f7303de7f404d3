export function percentile(values, share) {
  return values.toSorted((one, other) => one - other)[Math.ceil(values.length * share) - 1];
}

export const median = (values) => percentile(values, 0.5);
export const p95 = (values) => percentile(values, 0.95);

export const count = (number) => Math.round(number).toLocaleString('en');
export const ms = (time) => `${time < 100 ? time.toFixed(time < 5 ? 2 : 1) : count(time)} ms`;
export const megabytes = (size) => `${count(size)} MB`;

/** A figure, marked when it misses its target. */
export const judged = (text, isMet) => (isMet ? text : `**${text}, missed**`);

export function ratio(value, base, most = Infinity) {
  return judged(`${(value / base).toFixed(2)} ×`, value / base <= most);
}

export function table(headings, rows) {
  return [headings, headings.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}

export const section = (title, ...blocks) => [`## ${title}`, ...blocks].join('\n\n');
