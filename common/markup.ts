const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

/** HTML or SVG that is safe to send as it is. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

type Fill = string | number | Markup | null | readonly Fill[];

function render(fill: Fill): string {
  if (fill === null) return '';
  if (fill instanceof Markup) return fill.source;
  if (typeof fill === 'object') return fill.map(render).join('');
  return String(fill).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

/** A template tag that escapes everything put into it, except other markup. */
export function markup(parts: TemplateStringsArray, ...fills: Fill[]): Markup {
  return new Markup(
    parts.reduce((whole, part, index) => whole + render(fills[index - 1] ?? null) + part),
  );
}
