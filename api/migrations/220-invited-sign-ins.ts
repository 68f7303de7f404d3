export const invitedSignIns = `
alter table sign_in_attempts add invitation_token text;
`;
