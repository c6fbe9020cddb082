/** Changes the page's address without opening it again. The history's entry keeps its state, and so its scroll place. */
export const showAddress = (hash: string): void => history.replaceState(history.state, '', hash)
