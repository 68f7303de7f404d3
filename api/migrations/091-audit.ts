export const audit = `
drop index audit_entries_entity_id_idx;
create index on audit_entries (occurred_at);
create index on audit_entries (entity_id, occurred_at);
create index on audit_entries (actor_id, occurred_at);
create index on audit_entries (type, occurred_at);
`;
