/** Data that survives being written down: what messages, storage and recordings carry. */
export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json | undefined }
