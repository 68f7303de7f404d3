import type { ObjectRef } from '@pothos/core';
import { builder, type Types } from './builder.ts';
import { type Entity, loadAll, type Node } from './entity.ts';

interface Relation<Parent, Target extends Node, Ids> {
  to: Entity<Target>;
  by: (parent: Parent) => Ids;
  description: string;
}

/** A field that follows an id. It needs another upstream call, so it is nullable. */
export function relation<Parent, Target extends Node>(
  parent: { ref: ObjectRef<Types, Parent> },
  name: string,
  { to, by, description }: Relation<Parent, Target, string | null>,
): void {
  builder.objectField(parent.ref as ObjectRef<Types, unknown>, name, (t) =>
    t.field({
      type: to.ref as ObjectRef<Types, Node>,
      nullable: true,
      description,
      resolve: (value, _, ctx) => to.load(ctx, by(value as Parent)),
    }),
  );
}

/** A field that follows a short list of ids, leaving out what the caller cannot see. */
export function listRelation<Parent, Target extends Node>(
  parent: { ref: ObjectRef<Types, Parent> },
  name: string,
  { to, by, description }: Relation<Parent, Target, readonly string[]>,
): void {
  builder.objectField(parent.ref as ObjectRef<Types, unknown>, name, (t) =>
    t.field({
      type: [to.ref as ObjectRef<Types, Node>],
      nullable: true,
      description,
      resolve: (value, _, ctx) => loadAll(ctx, to, by(value as Parent)),
    }),
  );
}

interface Actionable {
  allowedActions: string[];
}

/** A `viewerCan…` field for each action given, whose description completes "Whether the caller may". */
export function viewerCanFields<Parent extends Actionable>(
  parent: { ref: ObjectRef<Types, Parent> },
  actions: Partial<Record<Parent['allowedActions'][number], string>>,
): void {
  for (const [action, meaning] of Object.entries(actions)) {
    const name = `viewerCan${action.charAt(0).toUpperCase()}${action.slice(1)}`;
    builder.objectField(parent.ref as ObjectRef<Types, Actionable>, name, (t) =>
      t.boolean({
        description: `Whether the caller may ${String(meaning)}.`,
        resolve: ({ allowedActions }) => allowedActions.includes(action),
      }),
    );
  }
}
