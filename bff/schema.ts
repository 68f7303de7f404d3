import './platform/schema/scalars.ts';
import './features/accounts/mutations.ts';
import './features/activities/mutations.ts';
import './features/activities/types.ts';
import './features/assertions/mutations.ts';
import './features/assertions/types.ts';
import './features/badges/mutations.ts';
import './features/badges/types.ts';
import './features/communities/mutations.ts';
import './features/communities/types.ts';
import './features/enrollments/mutations.ts';
import './features/enrollments/types.ts';
import './features/institutions/types.ts';
import './features/site/types.ts';
import './features/users/mutations.ts';
import './features/users/types.ts';
import { builder } from './platform/schema/builder.ts';

export const schema = builder.toSchema();
