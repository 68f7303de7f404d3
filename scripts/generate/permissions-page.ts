import { existsSync, readdirSync } from 'node:fs';
import type { Grant, Policy } from '#domain/access/policy.ts';

type Rules = Policy<string, string>['rules'];

const INTRODUCTION = `# Permissions

\`npm run generate\` writes this page from the policies in \`domain/*/policy.ts\`.

An action is allowed when any one of its grants holds. A grant names who gets it, and in brackets
the traits that the item must all have. \`anyone\` includes visitors, \`user\` is anyone signed in, and
a role counts only once it is validated. An item's state can still refuse an allowed action.`;

function describeGrant({ to, when }: Grant<string>): string {
  return when.length > 0 ? `${to} (${when.join(', ')})` : to;
}

function table(headings: string[], rows: [string, string][]): string {
  const lines = [headings, ['---', '---'], ...rows.map(([name, text]) => [`\`${name}\``, text])];
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function section(name: string, { grants, traits }: Rules): string[] {
  const subject = name
    .replace(/Policy$/, '')
    .replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  const meanings = Object.entries(traits);
  return [
    `## ${subject.charAt(0).toUpperCase()}${subject.slice(1)}`,
    table(
      ['Action', 'Granted to'],
      Object.entries(grants).map(([action, list]) => [action, list.map(describeGrant).join('; ')]),
    ),
    ...(meanings.length > 0 ? [table(['Trait', 'Holds when'], meanings)] : []),
  ];
}

/** Finds every policy by its place, so that a new one cannot be left out. */
export async function permissionsPage(): Promise<string> {
  const parts = [INTRODUCTION];
  for (const feature of readdirSync('domain').toSorted()) {
    if (!existsSync(`domain/${feature}/policy.ts`)) continue;
    const exported = (await import(`#domain/${feature}/policy.ts`)) as Record<
      string,
      { rules?: Rules }
    >;
    for (const [name, { rules }] of Object.entries(exported))
      if (rules) parts.push(...section(name, rules));
  }
  return `${parts.join('\n\n')}\n`;
}
