export const branding = `
create table branding (
  is_only_row boolean primary key default true check (is_only_row),
  version integer not null default 1,
  name text,
  logo_id text references files,
  colour text not null default '#2f43c4',
  support_email text,
  has_banner boolean not null default true,
  banner jsonb not null default '{"en": "", "ro": ""}'
);
insert into branding default values;
`;
