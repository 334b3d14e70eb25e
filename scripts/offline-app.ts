import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** A service worker that keeps the app's own files. The relay and tiles pass it by. */
export function offlineApp(): Plugin[] {
  return VitePWA({
    // A file of its own, because the content security policy allows no inline script.
    injectRegister: 'script-defer',
    manifest: false,
    workbox: {
      globPatterns: ['**/*.{html,js,css,woff2,svg,png,webmanifest}'],
      maximumFileSizeToCacheInBytes: 4 * 2 ** 20,
      inlineWorkboxRuntime: true,
      skipWaiting: true,
      clientsClaim: true,
      // The page comes from the network when there is one, so that a new version shows at the next load.
      directoryIndex: null,
      navigateFallback: null,
      runtimeCaching: [
        {
          urlPattern: ({ request, url }) =>
            request.mode === 'navigate' && url.pathname === new URL('.', location.href).pathname,
          handler: 'NetworkOnly',
          options: { precacheFallback: { fallbackURL: 'index.html' } },
        },
        // Offline, an empty answer tells the app to use the last one, without an error in the console.
        {
          urlPattern: ({ url }) => url.href === new URL('services.json', location.href).href,
          handler: ({ request }) => fetch(request).catch(() => new Response()),
        },
      ],
    },
  });
}
