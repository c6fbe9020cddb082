// What action games need. Every name here is promised for good, so each is listed on purpose.

export {}
