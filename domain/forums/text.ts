import { ERASED_ADDRESS, ERASED_MENTION } from '../users/vocabulary.ts';

const MENTION = /\]\(user:(usr_[0-9a-f]{32})\)/g;
const WHOLE_MENTION = /\[(?:\\.|[^[\]\\]){0,500}\]\(user:(usr_[0-9a-f]{32})\)/g;

export function mentionOf({ id, name }: { id: string; name: string }): string {
  return `[@${name.replace(/[\\[\]*_`<&]/g, '\\$&')}](user:${id})`;
}

export function mentionedUserIds(markdown: string): string[] {
  return [...new Set(Array.from(markdown.matchAll(MENTION), ([, id = '']) => id))];
}

/** Puts each person's name, by their id, in the mentions of them. */
export function withMentionsNamed(markdown: string, names: ReadonlyMap<string, string>): string {
  if (names.size === 0) return markdown;
  return markdown.replace(WHOLE_MENTION, (mention, id: string) => {
    const name = names.get(id);
    return name && mention.startsWith('[@') ? mentionOf({ id, name }) : mention;
  });
}

/** Puts the placeholder name in each mention of someone. */
export function withoutMentionsOf(markdown: string, userId: string): string {
  const placeholder = `[${ERASED_MENTION}](${ERASED_ADDRESS})`;
  return markdown.replace(WHOLE_MENTION, (mention, id) => (id === userId ? placeholder : mention));
}
