import { LIMITS } from '../platform/limits.ts';
import { emailAddress } from '../users/inputs.ts';

export interface PastedAddresses {
  /** As they are stored, and each once. */
  addresses: string[];
  /** What has an `@` and is no address. */
  faulty: string[];
  /** Lines with text and no `@`, such as a sheet's heading. */
  skippedLines: number;
}

/** A mail client may put an address in the name before the real one: `"a@old.org" <a@new.org>`. */
const SHOWN_NAME = /"[^"\n]{0,300}"(?= ?<)/g;
/** Beside the separators, the unseen marks that copying brings along. */
const SEPARATORS = /[\s,;:<>()[\]"“”„«»\p{Cf}]+/u;

/** Reads addresses as they come from a mail client's To line, a column of a sheet or whole rows. */
export function readPastedAddresses(pasted: string): PastedAddresses {
  const [addresses, faulty] = [new Set<string>(), new Set<string>()];
  const words = pasted.replace(SHOWN_NAME, ' ').split(SEPARATORS);
  for (const word of new Set(words.filter((each) => each.includes('@')))) {
    const { data } = emailAddress.safeParse(word.replace(/^['‘]|['’]?\.?$/g, ''));
    if (data) addresses.add(data);
    else faulty.add(word);
    // One past the limit is enough to refuse a paste, however long it is.
    if (Math.max(addresses.size, faulty.size) > LIMITS.invitations.atOnce) break;
  }
  const skipped = pasted.split(/[\r\n]+/).filter((line) => line.trim() && !line.includes('@'));
  return { addresses: [...addresses], faulty: [...faulty], skippedLines: skipped.length };
}
