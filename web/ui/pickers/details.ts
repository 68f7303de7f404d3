import { nameOf, type Pickable } from './source.ts';

/** Tells namesakes apart, since their addresses are private. Each person finds theirs on their profile. */
export function personCode(id: string): string {
  return `#${id.slice(-6)}`;
}

/** The second line of an option. A namesake's says all that the viewer may know. */
export function detailsOf(item: Pickable, options: readonly Pickable[]): string {
  const hasNamesake = options.some((each) => each.id !== item.id && nameOf(each) === nameOf(item));
  const isPerson = item.surname !== undefined;
  const more =
    hasNamesake && isPerson
      ? [item.academicTitle, item.areaOfInterest, item.email, personCode(item.id)]
      : [];
  return [item.institution?.name, ...more].filter(Boolean).join(' · ');
}
