import type { ObjectRef } from '@pothos/core';
import { builder, type Types } from '#bff/platform/schema/builder.ts';
import type { Entity, Node } from '#bff/platform/schema/entity.ts';
import { threadPath } from '#domain/forums/vocabulary.ts';
import { Activity } from '../activities/refs.ts';
import { Article } from '../articles/refs.ts';
import { Assertion } from '../assertions/refs.ts';
import { Badge } from '../badges/refs.ts';
import { Community } from '../communities/refs.ts';
import { Forum, Post } from '../forums/refs.ts';
import { Institution } from '../institutions/refs.ts';
import { User } from '../users/refs.ts';
import { PAGE_PATHS } from './subjects.ts';

function urlField<Value extends Node>(
  { ref }: Entity<Value>,
  pathOf: (value: Value) => string,
): void {
  builder.objectField(ref as ObjectRef<Types, Node>, 'url', (t) =>
    t.field({
      type: 'URL',
      description: 'The page that shows it.',
      resolve: (value, _, { publicUrl }) => publicUrl + pathOf(value as Value),
    }),
  );
}

urlField(Activity, ({ id }) => PAGE_PATHS.Activity + id);
urlField(Article, ({ id }) => PAGE_PATHS.Article + id);
urlField(Assertion, ({ id }) => PAGE_PATHS.Assertion + id);
urlField(Badge, ({ activityId }) => PAGE_PATHS.Activity + activityId);
urlField(Community, ({ id }) => PAGE_PATHS.Community + id);
urlField(
  Forum,
  ({ id, communityId }) => `${PAGE_PATHS.Community}${communityId}?tab=forum&forumId=${id}`,
);
urlField(Institution, ({ id }) => `/partners/${id}`);
urlField(Post, ({ id }) => threadPath(id));
urlField(User, ({ id }) => `/profile/${id}`);
