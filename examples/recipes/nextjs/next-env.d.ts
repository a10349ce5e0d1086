// What Next.js adds to `fetch`, so that the recipe type-checks without Next.js.
interface RequestInit {
  next?: { revalidate?: number | false; tags?: string[] }
}
