import { failure } from '#web/features/federation/intent.ts';
import { oneOf, orElse } from '#web/platform/routing/search.ts';

export const PROFILE_TABS = ['profile', 'account', 'security', 'data'] as const;

export const profileSearch = { tab: orElse(oneOf(PROFILE_TABS), 'profile'), failure };
