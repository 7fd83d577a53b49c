// Stands in for your database, your vault and your sign-in.
export interface User {
  id: string;
  company: string;
  isAdmin: boolean;
}

export const companies = new Map([
  ['acme', { name: 'Acme', tokensPerConversation: 200_000, signingKey: 'demo-key-of-acme' }],
  ['globex', { name: 'Globex', tokensPerConversation: 3000, signingKey: 'demo-key-of-globex' }],
]);

const users: User[] = [
  { id: 'ada', company: 'acme', isAdmin: true },
  { id: 'bob', company: 'acme', isAdmin: false },
  { id: 'grace', company: 'globex', isAdmin: true },
];

export function signedIn(request: Request): User | undefined {
  return users.find(({ id }) => request.headers.get('authorization') === `Bearer ${id}`);
}

export async function secretsOf(company: string): Promise<Record<string, string | undefined>> {
  return { SIGNING_KEY: companies.get(company)?.signingKey };
}
