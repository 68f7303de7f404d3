import type { GraphQLTaggedNode } from 'relay-runtime';

/** Anything that can be picked. Only people have more than a name. */
export interface Pickable {
  readonly id: string;
  readonly name: string;
  readonly surname?: string;
  readonly academicTitle?: string | null;
  readonly areaOfInterest?: string | null;
  readonly email?: string | null;
  readonly institution?: { readonly name: string } | null;
}

/** A list to pick from. Each feature declares its own, as `communityPicker` does. */
export interface PickerSource {
  /** On Query. It has `$isOpen`, `$filter`, `$first` and `$after`, and a connection named `options`. */
  fragment: GraphQLTaggedNode;
  /** The query that Relay makes of that refetchable fragment. */
  query: GraphQLTaggedNode;
  filterFor: (typed: string) => object;
}

export function nameOf({ name, surname }: Pickable): string {
  return [name, surname].filter(Boolean).join(' ');
}
