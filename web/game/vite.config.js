import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { licences } from "../scripts/site-licences.js";

const FELT = "#14603f";

export default defineConfig({
  base: "./", // so that the site works in any folder
  build: { outDir: "../site", emptyOutDir: true },
  plugins: [
    licences(),
    VitePWA({
      injectRegister: false, // main.tsx does it, once the engine no longer needs the connection
      strategies: "injectManifest",
      srcDir: "src",
      filename: "sw.ts",
      includeManifestIcons: false,
      injectManifest: {
        globPatterns: ["**/*.{html,js,css,wasm,zip,xz}"],
        maximumFileSizeToCacheInBytes: 20_000_000,
        rollupFormat: "iife",
      },
      manifest: {
        name: "Golf solitaire",
        short_name: "Golf",
        description: "Golf solitaire with winnable deals, true hints and a coach.",
        display: "standalone",
        theme_color: FELT,
        background_color: FELT,
        icons: [192, 512].map((size) => ({
          src: `icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: "image/png",
        })),
      },
    }),
  ],
});
