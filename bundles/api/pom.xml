<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.wayslice</groupId>
    <artifactId>wayslice-bundles</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>wayslice-api</artifactId>
  <name>Wayslice API</name>
  <description>The types and service interfaces that callers and plug-ins use.</description>

  <build>
    <plugins>
      <plugin>
        <groupId>biz.aQute.bnd</groupId>
        <artifactId>bnd-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Run by .ci/baseline, which first builds the API to compare with. -->
    <profile>
      <id>baseline</id>
      <build>
        <plugins>
          <plugin>
            <groupId>biz.aQute.bnd</groupId>
            <artifactId>bnd-baseline-maven-plugin</artifactId>
            <version>${bnd.version}</version>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>baseline</goal>
                </goals>
                <configuration>
                  <base>
                    <artifactId>wayslice-api-baseline</artifactId>
                    <version>1</version>
                  </base>
                  <!-- Only the API counts: not the manifest, nor the bytes of the files. -->
                  <diffignores>
                    <diffignore>*</diffignore>
                  </diffignores>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
