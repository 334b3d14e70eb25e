import type { Plugin } from 'vite';

const POLICY = {
  'default-src': "'none'",
  'script-src': "'self'",
  'worker-src': "'self'",
  'manifest-src': "'self'",
  // The chart and widget libraries add style elements. With images and fonts kept local, a style can send nothing out.
  'style-src': "'self' 'unsafe-inline'",
  'font-src': "'self' data:",
  'img-src': "'self' data: blob:",
  // The user chooses the relay's address, so no list of hosts can be fixed here.
  'connect-src': "'self' https: http://localhost:* http://127.0.0.1:*",
  'base-uri': "'self'",
  'form-action': "'none'",
};

/** Puts the policy in the page itself, so that it holds on any static host. */
export function contentSecurityPolicy(): Plugin {
  const content = Object.entries(POLICY)
    .map((directive) => directive.join(' '))
    .join('; ');
  return {
    name: 'content-security-policy',
    apply: 'build',
    transformIndexHtml: () => [
      { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content }, injectTo: 'head-prepend' },
    ],
  };
}
