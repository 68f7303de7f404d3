export const funding = `
alter table branding
  add funder_emblem_id text references files,
  add funding_statement jsonb not null default '{"en": "", "ro": ""}';
`;
