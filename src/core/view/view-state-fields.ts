// Gloss reads a record's fields with functions. These are the same fields under those names.

import type { ViewState } from './view-state.js'

/** A view state's `viewPort`. */
export const viewStateViewPort = (view: ViewState): ViewState['viewPort'] => view.viewPort

/** A view state's `commands`. */
export const viewStateCommands = (view: ViewState): ViewState['commands'] => view.commands

/** A view state's `scaleStep`. */
export const viewStateScaleStep = (view: ViewState): ViewState['scaleStep'] => view.scaleStep

/** A view state's `rotateFactor`. */
export const viewStateRotateFactor = (view: ViewState): ViewState['rotateFactor'] => view.rotateFactor

/** A view state's `scaleFactor`. */
export const viewStateScaleFactor = (view: ViewState): ViewState['scaleFactor'] => view.scaleFactor

/** A view state's `translateMark`. */
export const viewStateTranslateMark = (view: ViewState): ViewState['translateMark'] => view.translateMark

/** A view state's `rotateMark`. */
export const viewStateRotateMark = (view: ViewState): ViewState['rotateMark'] => view.rotateMark

/** A view state's `scaleMark`. */
export const viewStateScaleMark = (view: ViewState): ViewState['scaleMark'] => view.scaleMark
