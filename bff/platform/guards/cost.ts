import {
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  getArgumentValues,
  getNamedType,
  getNullableType,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLSchema,
  isInterfaceType,
  isListType,
  isObjectType,
  Kind,
  type OperationDefinitionNode,
  type SelectionSetNode,
} from 'graphql';
import { LIMITS } from '#domain/platform/limits.ts';
import { DEFAULT_PAGE_SIZE } from '#domain/platform/paging.ts';

declare module 'graphql' {
  interface GraphQLFieldExtensions<_TSource, _TContext, _TArgs> {
    /** For a field that is much more work than reading one object. */
    cost?: number;
  }
}

const MUTATION_COST = 1_000;
const INTROSPECTION_COST = 5_000;
/** What a list without paging is taken to hold. All of them are short. */
const SHORT_LIST = 5;
/** The lists of a page, whose size has been counted on the field that asks for the page. */
const PAGE_ITEMS = new Set(['edges', 'nodes', 'changes']);

function sizeOf(
  field: GraphQLField<unknown, unknown>,
  node: FieldNode,
  variables: Record<string, unknown>,
): number {
  if (field.args.length === 0)
    return isListType(getNullableType(field.type)) && !PAGE_ITEMS.has(field.name) ? SHORT_LIST : 1;
  const { first, last, ids } = getArgumentValues(field, node, variables);
  if (Array.isArray(ids)) return ids.length;
  if (!field.args.some(({ name }) => name === 'first')) return 1;
  // The API refuses a size out of range, and a negative one must not buy credit here.
  return Math.min(LIMITS.pageSize, Math.max(1, Number(last ?? first ?? DEFAULT_PAGE_SIZE)));
}

/**
 * Roughly, the most objects that a valid operation's answer could hold. Armor's own cost rule reads
 * no variables, and knows nothing of default page sizes. A fragment is walked once, however often spread.
 */
export function costOf(
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
  variables: Record<string, unknown>,
): number {
  const fragments = new Map(
    document.definitions.flatMap((each) =>
      each.kind === Kind.FRAGMENT_DEFINITION ? [[each.name.value, each] as const] : [],
    ),
  );
  const measured = new Map<FragmentDefinitionNode, number>();

  function ofFragment(fragment?: FragmentDefinitionNode): number {
    if (!fragment) return 0;
    const known =
      measured.get(fragment) ??
      ofSet(fragment.selectionSet, schema.getType(fragment.typeCondition.name.value));
    measured.set(fragment, known);
    return known;
  }

  function ofField(node: FieldNode, parent?: GraphQLNamedType | null): number {
    const field =
      isObjectType(parent) || isInterfaceType(parent)
        ? parent.getFields()[node.name.value]
        : undefined;
    if (!node.selectionSet) return field?.extensions.cost ?? 0;
    // Only introspection has no definition. GraphQL itself limits how deep that may go.
    if (!field) return INTROSPECTION_COST;

    const own =
      parent === schema.getMutationType()
        ? MUTATION_COST
        : (field.extensions.cost ??
          (PAGE_ITEMS.has(field.name) && field.args.length === 0 ? 0 : 1));
    const below = ofSet(node.selectionSet, getNamedType(field.type));
    return sizeOf(field, node, variables) * (own + below);
  }

  function ofSet({ selections }: SelectionSetNode, parent?: GraphQLNamedType | null): number {
    return selections
      .map((selection) => {
        if (selection.kind === Kind.FIELD) return ofField(selection, parent);
        if (selection.kind === Kind.FRAGMENT_SPREAD)
          return ofFragment(fragments.get(selection.name.value));
        const condition = selection.typeCondition?.name.value;
        return ofSet(selection.selectionSet, condition ? schema.getType(condition) : parent);
      })
      .reduce((all, each) => all + each, 0);
  }

  return ofSet(operation.selectionSet, schema.getRootType(operation.operation));
}
