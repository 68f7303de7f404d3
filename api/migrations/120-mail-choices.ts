export const mailChoices = `
alter table notifications add column role text;

alter table newsletters add column audience jsonb, add column stopped_at timestamptz(3);

create table newsletter_drafts (
  id text primary key,
  version integer not null,
  subject jsonb not null,
  body jsonb not null,
  audience jsonb not null,
  saved_at timestamptz(3) not null
);
`;
