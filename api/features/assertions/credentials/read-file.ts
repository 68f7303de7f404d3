import { z } from 'zod';
import { problem, Refusal } from '#domain/platform/errors.ts';
import { LIMITS, MEGABYTE } from '#domain/platform/limits.ts';
import type { Credential } from './document.ts';
import { isPdf, linkedAssertionId, unbakePdf } from './pdf.ts';
import { isPng, unbakePng } from './png.ts';

const { bytes: MAX_BYTES, values: MAX_VALUES, depth: MAX_DEPTH } = LIMITS.credential;
const TOO_COMPLEX = problem('CREDENTIAL_TOO_COMPLEX', null, {
  maxSize: `${MAX_BYTES / MEGABYTE} MB`,
  values: MAX_VALUES,
  depth: MAX_DEPTH,
});

const JSON_WEB_TOKEN = /^eyJ[\w-]+\.[\w-]+\.[\w-]+$/;
const HOSTED_ADDRESS = /^https?:\/\/\S+$/;
const XML_ENTITIES: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" };

/** Every version before 3.0 has these two, and only some have a type. */
const olderBadge = z.object({
  recipient: z.union([z.string(), z.object({})]),
  badge: z.union([z.string(), z.object({})]),
});
const typedOlderBadge = z.object({ type: z.literal('Assertion'), recipient: z.object({}) });
const openBadge = z.object({
  type: z
    .array(z.unknown())
    .refine(
      (types) => types.includes('OpenBadgeCredential') || types.includes('AchievementCredential'),
    ),
  issuer: z.union([z.string(), z.object({ id: z.string() })]),
  credentialSubject: z.object({}),
});

/** Finds the one element by its fixed name, so that a stranger's drawing is never parsed. */
function unbakeSvg(svg: string): string | undefined {
  const start = svg.search(/<openbadges:(credential|assertion)[\s/>]/);
  if (start < 0) return undefined;
  const tagEnd = svg.indexOf('>', start);
  const end = svg.indexOf('</openbadges:', tagEnd);
  const content = end < 0 ? '' : svg.slice(tagEnd + 1, end).trim();
  if (content === '') return /\sverify=["']([^"']+)/.exec(svg.slice(start, tagEnd))?.[1];
  if (content.startsWith('<![CDATA[')) return content.slice('<![CDATA['.length, -']]>'.length);
  return content.replace(/&(lt|gt|amp|quot|apos);/g, (_, name: string) => XML_ENTITIES[name] ?? '');
}

function textIn(bytes: Buffer): string {
  if (isPng(bytes)) return unbakePng(bytes) ?? '';
  if (isPdf(bytes)) return unbakePdf(bytes) ?? '';
  const text = bytes.toString('utf8').trim();
  return text.startsWith('<') ? (unbakeSvg(text) ?? '') : text;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal('NOT_A_BADGE');
  }
}

/** Every property name below the top `@context`. Refuses what is too deep or too wide to check quickly. */
function namesIn(json: unknown): string[] {
  const names: string[] = [];
  let level = [json];
  for (let depth = 0; level.length > 0; depth += 1) {
    const entries = level.flatMap((value) =>
      typeof value === 'object' && value ? Object.entries<unknown>({ ...value }) : [],
    );
    if (depth > MAX_DEPTH || names.length + entries.length > MAX_VALUES)
      throw new Refusal(TOO_COMPLEX);
    names.push(...entries.map(([name]) => name).filter((name) => depth > 0 || name !== '@context'));
    level = entries.map(([, value]) => value);
  }
  return names;
}

export interface BadgeFile {
  credential: Credential;
  /**
   * JSON-LD can respell a property, such as the expiry date, and keep the signature intact. Only
   * without keywords, full addresses as names and inline contexts is what we read what was signed.
   */
  isPlain: boolean;
}

/** Reads a JSON, PNG, SVG or PDF badge. Null for a badge that is a JWT, or of an older version. */
export function readBadgeFile(bytes: Buffer): BadgeFile | { linkedId: string } | null {
  const text = textIn(bytes).trim();
  const linkedId = !text && isPdf(bytes) && linkedAssertionId(bytes);
  if (linkedId) return { linkedId };
  if (Buffer.byteLength(text) > MAX_BYTES && /^[[{e]/.test(text)) throw new Refusal(TOO_COMPLEX);
  if (JSON_WEB_TOKEN.test(text) || HOSTED_ADDRESS.test(text)) return null;
  const json = parse(text);
  const names = namesIn(json);
  if (olderBadge.or(typedOlderBadge).safeParse(json).success) return null;
  if (!openBadge.safeParse(json).success) throw new Refusal('NOT_A_BADGE');
  const credential = json as Credential;
  const contexts = [credential['@context']].flat();
  if (contexts.length > LIMITS.credential.contexts)
    throw new Refusal(problem('TOO_MANY_CONTEXTS', null, { value: LIMITS.credential.contexts }));
  const hasNamedContexts = contexts.every((context) => typeof context === 'string');
  return { credential, isPlain: hasNamedContexts && !names.some((name) => /^@|:/.test(name)) };
}
