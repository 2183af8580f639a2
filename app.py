"""Start the app from a checkout: streamlit run app.py"""

from wmdviz.ui import main

main()
