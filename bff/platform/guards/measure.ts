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
  visit,
} from 'graphql';
import { LIMITS } from '#domain/platform/limits.ts';
import { DEFAULT_PAGE_SIZE } from '#domain/platform/paging.ts';

export interface Measures {
  depth: number;
  aliases: number;
  /** Roughly, the most objects that the answer could hold. */
  cost: number;
}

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

const SIZE_ARGUMENTS = new Set(['first', 'last', 'ids']);

const NOTHING: Measures = { depth: 0, aliases: 0, cost: 0 };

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

/** The variables that `measure` takes sizes from. No other can change what it finds. */
export function sizeVariablesOf(document: DocumentNode): string[] {
  const names = new Set<string>();
  visit(document, {
    Argument({ name, value }) {
      if (SIZE_ARGUMENTS.has(name.value) && value.kind === Kind.VARIABLE)
        names.add(value.name.value);
      return false;
    },
  });
  return [...names];
}

/** Measures a valid operation without running it. Each fragment is walked once, however often it is spread. */
export function measure(
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
  variables: Record<string, unknown>,
): Measures {
  const fragments = new Map(
    document.definitions.flatMap((each) =>
      each.kind === Kind.FRAGMENT_DEFINITION ? [[each.name.value, each] as const] : [],
    ),
  );
  const measured = new Map<FragmentDefinitionNode, Measures>();

  function ofFragment(fragment?: FragmentDefinitionNode): Measures {
    if (!fragment) return NOTHING;
    const known =
      measured.get(fragment) ??
      ofSet(fragment.selectionSet, schema.getType(fragment.typeCondition.name.value));
    measured.set(fragment, known);
    return known;
  }

  function ofField(node: FieldNode, parent?: GraphQLNamedType | null): Measures {
    const aliases = node.alias ? 1 : 0;
    const field =
      isObjectType(parent) || isInterfaceType(parent)
        ? parent.getFields()[node.name.value]
        : undefined;
    if (!node.selectionSet) return { depth: 1, aliases, cost: field?.extensions.cost ?? 0 };
    const below = ofSet(node.selectionSet, field && getNamedType(field.type));
    // Only introspection has no definition. GraphQL itself limits how deep that may go.
    if (!field)
      return { depth: 1, aliases: aliases + below.aliases, cost: parent ? INTROSPECTION_COST : 0 };

    const own =
      parent === schema.getMutationType()
        ? MUTATION_COST
        : (field.extensions.cost ??
          (PAGE_ITEMS.has(field.name) && field.args.length === 0 ? 0 : 1));
    return {
      depth: 1 + below.depth,
      aliases: aliases + below.aliases,
      cost: sizeOf(field, node, variables) * (own + below.cost),
    };
  }

  function ofSet({ selections }: SelectionSetNode, parent?: GraphQLNamedType | null): Measures {
    return selections
      .map((selection) => {
        if (selection.kind === Kind.FIELD) return ofField(selection, parent);
        if (selection.kind === Kind.FRAGMENT_SPREAD)
          return ofFragment(fragments.get(selection.name.value));
        const condition = selection.typeCondition?.name.value;
        return ofSet(selection.selectionSet, condition ? schema.getType(condition) : parent);
      })
      .reduce(
        (all, each) => ({
          depth: Math.max(all.depth, each.depth),
          aliases: all.aliases + each.aliases,
          cost: all.cost + each.cost,
        }),
        NOTHING,
      );
  }

  return ofSet(operation.selectionSet, schema.getRootType(operation.operation));
}
