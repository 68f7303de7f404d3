import { STATUS_CODES } from 'node:http';

/** A refusal in the standard's own form, which is RFC 9457's. */
export class Problem extends Error {
  readonly status: number;
  readonly more: object;

  constructor(status: number, detail: string, more: object = {}) {
    super(detail);
    this.status = status;
    this.more = more;
  }

  toJSON(): object {
    const { status, message: detail, more } = this;
    return { type: 'about:blank', title: STATUS_CODES[status], status, detail, ...more };
  }
}

export function existing<Item>(item: Item | null | undefined, what: string): Item {
  if (!item) throw new Problem(404, `There is no such ${what}.`);
  return item;
}
