from beatreel.cli import main

main()
