// What the help of several commands says alike.

export const FILE_HELP = 'a lab, or RabbitMQ definitions';

export const JSON_OPTION = ['--json', 'print the result as JSON'] as const;
export const OUTPUT_OPTION = ['-o, --output <OUT>', 'the file to write, in place of stdout'] as const;
export const VHOST_OPTION = ['--vhost <name>', 'this vhost alone'] as const;
export const NO_SECRETS_OPTION = [
  '--no-secrets',
  'leave out users, their permissions, and the passwords in URIs',
] as const;
