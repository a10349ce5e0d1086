// What `#runtime` is in the build. It is a relative import there, so that a page can load the build with no bundler.
export * from './server.ts'
