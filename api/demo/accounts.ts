import type { SiteRole } from '#domain/access/roles.ts';

export const DEMO_PASSWORD = 'Campus-demo-1';

export function demoAddressOf(role: SiteRole): string {
  return `${role.toLowerCase()}@demo.example`;
}
