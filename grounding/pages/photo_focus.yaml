# Where an upright photograph of goods is cut for a wider box: 0 keeps its top, and 100 its bottom. Model-labelled.
70003.webp: 50  # Cropped puffer jacket
70025.webp: 35  # Plaid mini skirt
70026.webp: 55  # Wool midi skirt
70028.webp: 65  # Wide-leg trousers
70032.webp: 55  # Wrap maxi dress
70034.webp: 55  # Checked blazer
70041.webp: 85  # Oversized sweatshirt
70051.webp: 40  # Off-shoulder top
70052.webp: 5  # Wide-brim felt hat
70013.webp: 15  # Printed jacket
70039.webp: 25  # Belted shirt dress
70040.webp: 50  # Satin evening gown
florian-klauer-14840-unsplash.jpg: 100  # Painted kitchen chair
jean-philippe-delberghe-1400011-unsplash.jpg: 80  # Dining chair
kari-shea-398668-unsplash.jpg: 55  # Upholstered armchair
ruslan-bardash-351288-unsplash.jpg: 60  # Pine stool
benjamin-voros-310026-unsplash.jpg: 65  # Bedside table
pexels-7193656.jpg: 95  # Bar stool
pexels-7247504.jpg: 100  # Velvet cushions
charles-deluvio-695736-unsplash.jpg: 55  # Potted cactus
natalia-y-345738-unsplash.jpg: 35  # Potted tulips
zoltan-kovacs-642412-unsplash.jpg: 45  # Moth orchid
tommy-bebo-600358-unsplash.jpg: 70  # Basketball
adam-birkett-239153-unsplash.jpg: 45  # Charging cable
alexandru-acea-686569-unsplash.jpg: 45  # Curved monitor
florian-olivo-1166419-unsplash.jpg: 50  # Tower case
zoltan-tasi-423051-unsplash.jpg: 30  # Camera tripod
jonathan-talbert-697262-unsplash.jpg: 95  # Folding camera
120006.webp: 55  # On-ear headphones
120008.webp: 55  # Wireless earbuds
120014.webp: 50  # Smart watch
120024.webp: 85  # Smart speaker
120036.webp: 65  # Studio headphones
120026.webp: 60  # Foundation set
120032.webp: 90  # Body oil
120043.webp: 70  # Bath gift set
120044.webp: 55  # Night cream
120047.webp: 85  # Shower essentials
120028.webp: 45  # Facial toner
