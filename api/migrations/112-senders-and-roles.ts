export const sendersAndRoles = `
alter table contact_messages add sender_id text references users on delete set null;
create index on contact_messages (sender_id) where sender_id is not null;
update contact_messages set sender_id = users.id from users where previous_email = contact_messages.email;

alter table audit_entries add person_id text, add role text;
update audit_entries set person_id = user_id, role = user_roles.role from user_roles
  where user_roles.id = entity_id and type in ('role.requested', 'role.granted');
create index on audit_entries (person_id, occurred_at) where person_id is not null;
`;
