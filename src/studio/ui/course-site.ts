const mark = document.querySelector<HTMLMetaElement>('meta[name="sheen-course"]')

/** What `sheen teach` has made of this site, if anything: a teacher's own course, or the preview of one. */
export const courseSite: { readonly title: string; readonly isPreview: boolean } | undefined = mark
  ? { title: document.title, isPreview: mark.content === 'preview' }
  : undefined
