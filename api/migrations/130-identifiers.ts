export const identifiers = String.raw`
alter table identities
  drop constraint identities_issuer_subject_key,
  add column identifiers text[],
  add column student_identifier text;
update identities set identifiers = array[subject];
alter table identities alter column identifiers set not null;
create index on identities using gin (identifiers);

update sign_in_attempts
set claims = claims - 'subject'
  || jsonb_build_object('identifiers', jsonb_build_array(claims -> 'subject'), 'studentIdentifier', null)
where claims is not null;

-- A scope with regexp="true" was stored among the literal ones. No domain has these characters.
alter table identity_providers add column scope_patterns text[] not null default '{}';
update identity_providers set
  scope_patterns = array(select scope from unnest(scopes) as scope where scope ~ '[\\^$*+?(|[]'),
  scopes = array(select scope from unnest(scopes) as scope where scope !~ '[\\^$*+?(|[]');
`;
